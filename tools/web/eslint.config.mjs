import js from "@eslint/js";
import globals from "globals";

export default [
  // Learners' programs, and programs that are faulty on purpose.
  { ignores: ["target/", "solutions/", "problems/", "tests/data/"] },
  js.configs.recommended,
  { files: ["assets/**"], languageOptions: { globals: globals.browser } },
  { files: ["drivers/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
