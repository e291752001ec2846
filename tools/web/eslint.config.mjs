import js from "@eslint/js";
import globals from "globals";

// Paths are relative to the top of the repository, where `npm run lint` starts ESLint.
export default [
  // Learners' programs, and programs that are faulty on purpose.
  { ignores: ["target/", "solutions/", "problems/", "tests/data/"] },
  { ignores: ["**/*.bundle.js"] },
  js.configs.recommended,
  { files: ["assets/**/*.js", "tools/web/codemirror.js"], languageOptions: { globals: globals.browser } },
  { files: ["drivers/**", "tools/web/bundle.mjs"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
