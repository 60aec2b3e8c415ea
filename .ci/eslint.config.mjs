import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    // Plain scripts, because modules do not load from file://.
    languageOptions: { sourceType: "script" },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // TypeScript checks names, and knows the browser's.
      "no-undef": "off",
    },
  },
];
