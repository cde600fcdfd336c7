/** Where this build is. Its address also names its cache, and the lock that says it is in use. */

export const BUILD = new URL("..", import.meta.url).href;
export const SITE = new URL("..", BUILD).href;
