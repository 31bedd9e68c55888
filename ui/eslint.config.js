import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const asText = "Text from the engine or the student must never become HTML.";

export default defineConfig({ ignores: ["dist", "src/bindings.ts"] }, js.configs.recommended, {
  files: ["**/*.{ts,tsx}"],
  extends: [ts.configs.strictTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    "no-restricted-syntax": [
      "error",
      { selector: "JSXAttribute[name.name=/innerHTML$/i]", message: asText },
      { selector: "MemberExpression[property.name=/HTML$/]", message: asText },
    ],
  },
});
