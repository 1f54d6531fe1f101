import { isStringLiteral, memberName, type Node, type Rule, unwrapped } from './rule.ts';

function isLiteralText(wrappedNode: Node): boolean {
  const node = unwrapped(wrappedNode);
  if (node.type === 'ConditionalExpression') return isLiteralText(node.consequent) || isLiteralText(node.alternate);
  return node.type === 'BinaryExpression'
    ? isLiteralText(node.left) || isLiteralText(node.right)
    : isStringLiteral(node);
}

export const noLiteralText: Rule = {
  meta: {
    type: 'problem',
    docs: { description: 'Draw text from a translation key, not a string literal' },
    messages: {
      literal:
        "No change of language reaches this string. Put it in assets/locales, make a `new Text('its.key')` once, and pass that.",
    },
    schema: [],
  },
  create: (context) => ({
    CallExpression({ callee, arguments: [first] }): void {
      const name = callee.type === 'Identifier' ? callee.name : memberName(unwrapped(callee));
      if ((name === 'text' || name === 'textWidth') && first && isLiteralText(first))
        context.report({ node: first, messageId: 'literal' });
    },
  }),
};
