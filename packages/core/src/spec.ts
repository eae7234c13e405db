/** One thing that the product does. */
export interface Feature {
  id: string;
  title: string;
  description: string;
  /** User stories. */
  stories: string[];
}

/** A slice of the product that is built and evaluated as one. */
export interface SprintPlan {
  title: string;
  goal: string;
  /** The ids of its features. */
  features: string[];
}

/** What is to be built. */
export interface Spec {
  title: string;
  /** The prose: what the product is, its visual language and its technical design. A spec that the user gave stands here unchanged. */
  text: string;
  features: Feature[];
  sprints: SprintPlan[];
  /** Whether people use it through web pages. An API, a command-line tool or a library has none. */
  pages: boolean;
}

/** Guidance that goes into the prompts of some roles. */
export interface Skill {
  name: string;
  text: string;
}

/** The whole spec as Markdown. */
export function renderSpec({ title, text, features }: Omit<Spec, "sprints" | "pages">): string {
  // Planners and people often open their text with the title, which is then not given twice.
  const [opening = "", heading = ""] = /^\s*#{1,2} +(.*)\s*/.exec(text) ?? [];
  // A tagline may follow the title. A heading such as "Shopping rules" under "Shop" is a section, and stays one.
  const isTitled =
    opening !== "" &&
    heading.toLowerCase().startsWith(title.toLowerCase()) &&
    /^\s*($|[:,–—]|- )/.test(heading.slice(title.length));
  const parts = isTitled ? [`# ${heading}`, text.slice(opening.length)] : [`# ${title}`, text];
  if (features.length > 0) parts.push("## Features", ...features.map(renderFeature));
  return parts.join("\n\n");
}

/** One feature as a section of the spec. */
export function renderFeature({ id, title, description, stories }: Feature): string {
  return [`### ${title} (${id})`, description, ...stories.map((story) => `- ${story}`)].join("\n");
}
