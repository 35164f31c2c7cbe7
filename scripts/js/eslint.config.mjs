import js from "@eslint/js";

export default [
    js.configs.recommended,
    {
        rules: {
            "eqeqeq": "error",
            "max-len": ["error", 120],
            "no-eval": "error",
            "no-restricted-properties": [
                "error", {property: "innerHTML"}, {property: "outerHTML"}, {property: "insertAdjacentHTML"},
            ],
            // tsc reports undefined names, and knows the browser's globals.
            "no-undef": "off",
            "no-unused-vars": ["error", {caughtErrors: "none"}],
            "no-var": "error",
            "prefer-const": "error",
            "semi": "error",
        },
    },
    // The page has to run in the browsers of old phones.
    {files: ["resources/room/*.js"], languageOptions: {ecmaVersion: 2018}},
];
