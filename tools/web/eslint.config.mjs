import js from "@eslint/js";
import globals from "globals";

// Paths are relative to the top of the repository, where `npm run lint` starts ESLint.
export default [
  // Learners' programs, and programs that are faulty on purpose.
  { ignores: ["target/", "solutions/", "problems/", "tests/data/"] },
  js.configs.recommended,
  { files: ["assets/**"], languageOptions: { globals: globals.browser } },
  { files: ["drivers/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
