// As much of ESLint's rule interface as these rules use.

/** An ESTree node. Its other fields differ from type to type. */
export interface Node {
  readonly type: string;
  readonly parent: Node;
  // oxlint-disable-next-line typescript/no-explicit-any
  readonly [field: string]: any;
}

export interface Context {
  readonly cwd: string;
  readonly filename: string;
  readonly options: readonly unknown[];
  readonly sourceCode: { getCommentsBefore(node: Node): readonly { readonly value: string }[] };
  report(problem: { node: Node; messageId: string; data?: Record<string, string> }): void;
}

export interface Rule {
  readonly meta: {
    readonly type: 'problem' | 'suggestion';
    readonly docs: { readonly description: string };
    readonly messages: Readonly<Record<string, string>>;
    readonly schema: readonly object[];
  };
  create(context: Context): Record<string, (node: Node) => void>;
}

/** What only changes the type of the expression inside it. */
const WRAPPERS = /^(?:TS(?:As|Satisfies|NonNull)Expression|TSTypeAssertion|ChainExpression|ParenthesizedExpression)$/;

export function unwrapped(node: Node): Node {
  return WRAPPERS.test(node.type) ? unwrapped(node.expression) : node;
}

export function wrapped(node: Node): Node {
  return WRAPPERS.test(node.parent.type) ? wrapped(node.parent) : node;
}

/** The `name` of `a.name`, `a['name']`, `name() {}` or `name: …`; null when it is worked out at run time. */
export function memberName(node: Node): string | null {
  const key = node.property ?? node.key;
  if (key?.type === 'Literal') return String(key.value);
  return key && !node.computed ? key.name : null;
}

export function isStringLiteral(node: Node): boolean {
  return node.type === 'TemplateLiteral' || (node.type === 'Literal' && typeof node.value === 'string');
}

export function isFunction({ type }: Node): boolean {
  return type === 'ArrowFunctionExpression' || type === 'FunctionExpression' || type === 'FunctionDeclaration';
}
