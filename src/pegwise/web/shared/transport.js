/** Which host the page talks to. The static site's build replaces this file. */

export { transport } from "./http.js";
