import type { BrowserContext, Download, Page } from "playwright-core";

const takers = new WeakMap<BrowserContext, (download: Download) => void>();

/** Hands a page's downloads to the step that is waiting for one. Any other is cancelled, or it could fill the disk. */
export function routeDownloads(page: Page): void {
  page.on("download", (download) => {
    const take = takers.get(page.context());
    takers.delete(page.context());
    if (take) take(download);
    else download.cancel().catch(() => {});
  });
}

/** Claims the next download of a page or of a tab beside it, for as long as `work` takes. */
export function withNextDownload<Result>(
  page: Page,
  work: (next: Promise<Download>) => Promise<Result>,
): Promise<Result> {
  return work(new Promise((take) => takers.set(page.context(), take))).finally(() => takers.delete(page.context()));
}
