import { type Context, isFunction, memberName, type Node } from './rule.ts';

const HOOKS = new Set(['onControl', 'onUpdate', 'onDraw', 'drawChildren']);
/** What may stand between a function and the comment above it. */
const DECLARING = /^(?:MethodDefinition|Property(?:Definition)?|VariableDeclarat(?:or|ion)|Export\w+Declaration)$/;

function isHot(context: Context, fn: Node): boolean {
  if (fn.parent.value === fn && HOOKS.has(memberName(fn.parent) ?? '')) return true;
  for (let node = fn; ; node = node.parent) {
    if (context.sourceCode.getCommentsBefore(node).some(({ value }) => /^[\s*]*hot-path\b/m.test(value))) return true;
    if (!DECLARING.test(node.parent.type)) return false;
  }
}

/** Whether a node runs every frame: inside a hook, or a function marked `// hot-path`. What is thrown runs only once. */
export function isOnHotPath(context: Context, node: Node): boolean {
  for (let above = node.parent; above; above = above.parent) {
    if (above.type === 'ThrowStatement') return false;
    if (isFunction(above) && isHot(context, above)) return true;
  }
  return false;
}
