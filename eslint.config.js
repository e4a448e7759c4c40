import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

import js from "@eslint/js";
import globals from "globals";

const STATIC = "service/web/static";

/** A browser finds a missing export only when it loads the page, and then draws nothing. */
const importsExist = {
  create: (context) => ({
    ImportSpecifier(node) {
      const source = resolve(dirname(context.filename), node.parent.source.value);
      if (source.includes("vendor") || !existsSync(source)) return;
      const { name } = node.imported;
      const word = `\\b${name}\\b`;
      const exported = `export (?:(?:async function|function|const|let|class) |\\{[^}]*)${word}`;
      if (!new RegExp(exported).test(readFileSync(source, "utf8")))
        context.report({ node, message: `${node.parent.source.value} does not export ${name}.` });
    },
  }),
};

const MARKUP = {
  selector: "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/]",
  message: "Users' text stays text: build nodes with the html tag.",
};
/** What only lib/ and ui/dialog.js may do. */
const SHARED_PIECES = [
  {
    selector: [
      "CallExpression[callee.name='fetch']",
      "CallExpression[callee.name='send'] > Literal[value=/^(POST|PUT|PATCH|DELETE)$/]",
      "NewExpression[callee.name=/^(XMLHttpRequest|EventSource)$/]",
    ].join(),
    message: "Use lib/api.js or useStream, which catch up and are safe to send twice.",
  },
  {
    selector: "MemberExpression[object.name='problem'][property.name='detail']",
    message: "`detail` is in the API's words. Show `problem.message`.",
  },
  {
    selector: "TemplateElement[value.raw=/<dialog\\b/]",
    message: "Use Dialog from ui/dialog.js, which closes when its subject is gone.",
  },
];

export default [
  { ignores: [`${STATIC}/vendor/`] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    plugins: { turnback: { rules: { "imports-exist": importsExist } } },
    rules: {
      complexity: ["error", 20],
      eqeqeq: ["error", "always", { null: "ignore" }],
      "max-lines": ["error", 350],
      "no-alert": "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": ["error", MARKUP, ...SHARED_PIECES],
      "turnback/imports-exist": "error",
    },
  },
  {
    files: [`${STATIC}/lib/*.js`, `${STATIC}/ui/dialog.js`],
    rules: { "no-restricted-syntax": ["error", MARKUP] },
  },
];
