/** The most pictures in one conversation. Each is sent again in every turn, and providers cap a request's size. */
export const MAX_PICTURES = 60;

/** The most screens of a page in one call. */
export const MAX_SCREENS = 6;

/** The most steps in one call. */
export const MAX_STEPS = 50;

/** The most characters of what one step saw. */
export const STEP_TEXT_LIMIT = 2000;

/** The most characters of the answer to a request that only prepares for later steps: enough for one record. */
export const SET_UP_TEXT_LIMIT = 400;

/** The most of the app's calls to a model that are answered in one round, so that a loop cannot drain the budget. */
export const MOST_ANSWERS = 20;

/** How many gaps the judge is told of. */
export const MOST_GAPS = 40;

/** The most calls in a first look. */
export const FIRST_LOOK_CALLS = 6;

/** The most characters on what one criterion's checks do. */
export const COVERAGE_LIMIT = 240;
