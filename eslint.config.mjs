// Holds the page to Safari 16.4, Chrome 111 and Firefox 121, which shared/supported.js checks for.
// All of Baseline 2022 is in those. A later feature is listed here once MDN shows that they have
// it, or that the page does without it. tsconfig.json's `target` and `lib` hold the language too.
import css from "@eslint/css";
import parser from "@typescript-eslint/parser";
import baseline from "eslint-plugin-baseline-js";

const WEB = "src/pegwise/web";
const CHECK = `${WEB}/shared/supported.js`;

const scripts = {
  available: 2022,
  includeWebApis: { preset: "type-aware" },
  includeJsBuiltins: { preset: "type-aware" },
  ignoreFeatures: [
    "abortsignal-timeout",
    "aria-attribute-reflection",
    "array-by-copy",
    "compression-streams",
    "execcommand",
    "js-modules-workers",
    "keyboard-events",
    "share", // used only where it is found
    "web-audio",
  ],
};

const styles = {
  available: 2022,
  allowAtRules: ["container"],
  allowFunctions: ["color-mix"],
  allowSelectors: ["has"],
  allowUnits: ["cqb", "cqh", "cqi", "cqmax", "cqmin", "cqw"],
  allowPropertyValues: { "align-content": ["safe"] }, // in a grid; flexbox needs Safari 17.6
  allowProperties: [
    "container",
    "container-name",
    "container-type",
    "outline",
    "user-select", // beside -webkit-user-select
    // A browser that ignores these loses only polish.
    "accent-color",
    "forced-color-adjust",
    "scrollbar-width",
    "text-size-adjust",
    "text-wrap",
  ],
};

export default [
  { ignores: ["*", "!src"] },
  {
    files: [`${WEB}/**/*.js`],
    ignores: [CHECK],
    languageOptions: { parser, parserOptions: { project: true } },
    plugins: { baseline },
    rules: { "baseline/use-baseline": ["error", scripts] },
  },
  {
    files: [CHECK],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    plugins: { baseline },
    rules: {
      "baseline/use-baseline": ["error", { available: 2016, includeWebApis: { preset: "auto" } }],
    },
  },
  {
    files: [`${WEB}/**/*.css`],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", styles] },
  },
];
