import { isOnHotPath } from './hot-path.ts';
import { memberName, type Node, type Rule, unwrapped, wrapped } from './rule.ts';

const COPYING_METHODS = new Set(['map', 'filter', 'flatMap']);

/** The method that is called on a node, as in `[a, b].includes(c)`. */
function methodCalledOn(node: Node): string | null {
  const { parent } = wrapped(node);
  return parent.type === 'MemberExpression' &&
    parent.object === wrapped(node) &&
    wrapped(parent).parent.callee === wrapped(parent)
    ? memberName(parent)
    : null;
}

/** `[a, b] = [b, a]`, of which the optimiser makes no array. */
function isParallelAssignment(node: Node): boolean {
  const { left, id } = wrapped(node).parent;
  return (
    (left ?? id)?.type === 'ArrayPattern' &&
    wrapped(node).parent.type !== 'ForOfStatement' &&
    !node.elements.some(isSpread)
  );
}

const isSpread = (node: Node | null): boolean => node?.type === 'SpreadElement';

export const noNeedlessAllocation: Rule = {
  meta: {
    type: 'suggestion',
    docs: { description: 'No throwaway arrays, objects or closures on a per-frame path' },
    messages: {
      receiver:
        'This array is made only to call `{{method}}` on it. Compare its items directly, or keep it in a constant.',
      literal:
        'This {{kind}} is made anew in every frame. Make it once, in a field or a constant, or pass its parts by themselves.',
      closure:
        'This function is made anew in every frame. Make it once, in a field or at the top of the file, or use a plain loop.',
      spread: 'Spreading copies the list in every frame. Pass the items by themselves, or loop over them by index.',
      copy: '`{{method}}` makes a new array in every frame. Loop over the list by index.',
    },
    schema: [],
  },
  create(context) {
    const reportIfHot = (node: Node, messageId: string, data?: Record<string, string>): void => {
      if (isOnHotPath(context, node)) context.report({ node, messageId, data });
    };
    const closure = (node: Node): void => {
      // A method is made with its object or its class.
      if (!node.parent.method && node.parent.type !== 'MethodDefinition') reportIfHot(node, 'closure');
    };
    return {
      ArrayExpression(node): void {
        if (node.elements.length === 0 || isParallelAssignment(node)) return;
        const method = methodCalledOn(node);
        // One that spreads a list is the way to copy or join lists, and stands for no comparison.
        if (method !== null && !node.elements.some(isSpread))
          context.report({ node, messageId: 'receiver', data: { method } });
        else reportIfHot(node, 'literal', { kind: 'array' });
      },
      ObjectExpression: (node) => node.properties.length > 0 && reportIfHot(node, 'literal', { kind: 'object' }),
      ArrowFunctionExpression: closure,
      FunctionExpression: closure,
      FunctionDeclaration: closure,
      SpreadElement: (node) => node.parent.callee && reportIfHot(node, 'spread'),
      CallExpression(node): void {
        const callee = unwrapped(node.callee);
        const method = callee.type === 'MemberExpression' ? (memberName(callee) ?? '') : '';
        if (COPYING_METHODS.has(method)) reportIfHot(callee.property, 'copy', { method });
      },
    };
  },
};
