import js from "@eslint/js";
import ts from "typescript-eslint";

const asMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"];

export default ts.config(
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-undef": "off", // tsc checks the names in every file, and knows the platforms' own.
      "no-restricted-properties": [
        "error",
        ...asMarkup.map((property) => ({ property, message: "Text is never markup here." })),
      ],
    },
  },
  {
    files: ["page/**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
);
