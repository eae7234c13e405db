import { excerpt } from "../excerpt";
import { type RunState, required } from "../run/state";
import { type Feature, renderFeature, renderSpec } from "../spec";
import { clip, paragraphs, section } from "../text";
import type { Project } from "./project";

/** Characters of an inherited spec in a prompt: of its prose, and of its features. */
const PROSE_ROOM = 12_000;
const FEATURES_ROOM = 12_000;

/** The product's spec, with the features of the sprints that have begun. */
export function productSpec(state: RunState): Project["spec"] {
  const { sprints, ...change } = required(state.spec, "spec");
  const begun = sprints.slice(0, state.sprints.length).flatMap(({ features }) => features);
  const built = change.features.filter(({ id }) => begun.includes(id));
  const earlier = state.settings.project?.spec;
  if (!earlier) return { ...change, features: built };
  const { text = withAddendum(earlier.text, change), retired = [] } = state.specRevision ?? {};
  const isNew = ({ id }: Feature): boolean => !earlier.features.some((old) => old.id === id);
  const features = earlier.features
    .filter(({ id }) => !retired.includes(id))
    .map((old) => built.find(({ id }) => id === old.id) ?? old);
  return { ...earlier, text, features: [...features, ...built.filter(isNew)], pages: earlier.pages || change.pages };
}

/** Where nobody has worked a change into the product's prose, it is added as a section of its own. */
function withAddendum(prose: string, { title, text }: { title: string; text: string }): string {
  if (prose.includes(text.trim())) return prose;
  return text.includes(prose) ? text : paragraphs(prose, `## ${title}`, text);
}

/** What a run is about, in the words by which the inherited things that bear on it are found. */
export function topicOf({ settings, spec }: RunState): string {
  return paragraphs(settings.prompt, spec && renderSpec(spec));
}

/** The spec that a role is told: the run's own and, in a follow-up, what stands of the product's. */
export function specFor(state: RunState): string {
  const spec = required(state.spec, "spec");
  const earlier = state.settings.project?.spec;
  if (!earlier) return renderSpec(spec);
  const { text = earlier.text, retired = [] } = state.specRevision ?? {};
  const gone = [...retired, ...spec.features.map(({ id }) => id)];
  const features = earlier.features.filter(({ id }) => !gone.includes(id));
  return paragraphs(
    renderSpec(spec),
    retired.length > 0 && `These features are taken out of the product: ${retired.join(", ")}.`,
    "That is the change. The rest of the product follows, and must go on working. Where the two differ, the change wins.",
    section("product", renderProduct({ ...earlier, text, features }, topicOf(state))),
  );
}

/** A product's spec within its room in a prompt. Of many features, it has those that bear most on `topic`. */
export function renderProduct(spec: Project["spec"], topic: string): string {
  const features = excerpt(spec.features, renderFeature, topic, FEATURES_ROOM);
  const left = spec.features.length - features.length;
  return paragraphs(
    renderSpec({ ...spec, text: clip(spec.text, PROSE_ROOM), features }),
    left > 0 && `${left} more features, which bear less on this change, are left out.`,
  );
}
