import { isOnHotPath } from './hot-path.ts';
import { isStringLiteral, type Node, type Rule } from './rule.ts';

const isSum = ({ type, operator }: Node): boolean => type === 'BinaryExpression' && operator === '+';
const termsOf = (node: Node): Node[] => (isSum(node) ? [...termsOf(node.left), ...termsOf(node.right)] : [node]);

export const noInterpolationInHotPath: Rule = {
  meta: {
    type: 'suggestion',
    docs: { description: 'No string interpolation on a per-frame path' },
    messages: {
      built:
        'This string is built anew in every frame. Make a Text once and call its `with(value)`, or use a CachedLabel: ' +
        'each builds the string only when the value changes.',
    },
    schema: [],
  },
  create(context) {
    const reportIfHot = (node: Node): void => {
      if (isOnHotPath(context, node)) context.report({ node, messageId: 'built' });
    };
    return {
      TemplateLiteral: (node) => node.expressions.length > 0 && !isSum(node.parent) && reportIfHot(node),
      BinaryExpression(node): void {
        if (!isSum(node) || isSum(node.parent)) return;
        const terms = termsOf(node);
        if (terms.some(isStringLiteral) && terms.some(({ type }) => type !== 'Literal')) reportIfHot(node);
      },
    };
  },
};
