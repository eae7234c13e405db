import type { AppConfig, Contract, Step } from "sparloop";

/** The folder of a finished guestbook, which the small examples build or verify. */
export const GUESTBOOK = new URL("guestbook", import.meta.url);

/** How it is started. */
export const app: AppConfig = { start: "node server.mjs" };

/** Posts the guestbook's form. */
export const sign: Step = { do: "request", method: "POST", path: "/", body: "name={{unique}}" };

/** What it must do. */
export const contract: Contract = {
  criteria: [
    {
      id: "keeps-guests",
      description: "A guest who has signed is still listed after a restart.",
      checks: [
        {
          steps: [
            sign,
            { do: "restartApp" },
            { do: "request", path: "/", expect: { text: { contains: "{{unique}}" } } },
          ],
        },
      ],
    },
  ],
};
