import type { Skill } from "../spec";

/** The default skill. It names no favourite look on purpose: any example would pull every site toward it. */
export const DESIGN_SKILL: Skill = {
  name: "design",
  text: `A design is good when its choices could only have been made for this product. Start from the subject: who comes here, in what mood, to do what, and what the objects, printed matter and places of that world look like. Draw one direction from that, say it in a sentence, and let it settle every later choice. Quiet and loud, dense and spare, warm and clinical can all be right. What fails is a page with no opinion, or one with several.

Type carries most of the identity. Choose faces for their voice, give each a job, and make the steps of size and weight clear enough that the hierarchy survives a squint. The app may run with no network, so bundle fonts from packages or build on faces that the system has, and never link to a font host.

Give each colour a job too: a ground, an ink, and as few others as the content needs. Take them from the subject, and keep text readable on every ground.

Let the content shape the layout. The most important thing should be the most prominent, things that differ in kind should look different, and a phone should get a composition of its own. Write real copy, in the product's voice. Draw what imagery you need, or do without. Use motion where it explains a change. Design the empty, loading, error and focus states, because people spend much of their time in them.

Beware of the first idea, since it is everyone's first idea. The stock look is Inter, Roboto, Arial or Space Grotesk as the main face, purple gradients on white, a centred hero over a row of identical rounded cards, and emoji for icons. Any other look that would fit a hundred unrelated products is the same fault, however tasteful. The test: swap in another product's words, and see whether the page objects. Where the user's brief or an existing product asks for a particular look, stock or not, that wins.`,
};
