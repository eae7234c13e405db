/** Models refuse a picture with a longer side, in pixels. */
export const LONGEST_SIDE = 2000;

/** The most pictures in one conversation. Each is sent again in every turn, and providers cap a request's size. */
export const MAX_PICTURES = 60;

/** The most screens of a page in one call. */
export const MAX_SCREENS = 6;

/** The most steps in one call. */
export const MAX_STEPS = 50;

/** The most characters of what one step saw. */
export const STEP_TEXT_LIMIT = 2000;
