/**
 * Tells a browser that is too old for the page so, and stops the page. It runs before anything
 * else, and is written in ES5 so that any browser can. eslint.config.mjs holds the same minimum.
 */
(function () {
  var supported =
    window.CSS &&
    window.CSS.supports("color", "color-mix(in srgb, red, red)") && // Chrome 111
    window.CSS.supports("selector(:has(a))") && // Firefox 121
    window.matchMedia("(width >= 0px)").matches; // Safari 16.4
  if (supported) return;

  // The address stays as it is, so that an invitation can be opened in another browser.
  // `plaintext` makes the rest of the document text; after window.stop(), WebKit paints nothing.
  document.write(
    "<main><h1>This browser is too old for Pegwise</h1>" +
      "<p>Pegwise needs Safari 16.4, Chrome 111 or Firefox 121, or a later version. " +
      "Update this browser, or open this address in another.</p>" +
      "<p>On an iPhone or iPad, every browser needs iOS 16.4 or later. " +
      "Look in Settings, under General, then Software Update.</p></main><plaintext hidden>"
  );
  document.body.style.cssText =
    "max-width: 32em; margin: 2em auto; padding: 1em; font: 1.1em/1.4 sans-serif;" +
    "color: #f7f3e6; background: #17573c";
})();
