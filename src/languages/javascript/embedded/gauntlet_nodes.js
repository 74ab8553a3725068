// Linked lists and trees, to and from the lists that stand for them. Nothing here recurses over
// nodes, or uses anything of Node's.
"use strict";

/** @type {Record<string, string[]>} */
const LINKS = { ListNode: ["next"], TreeNode: ["left", "right"] };
const VALUE_NAMES = ["val", "value", "data", "key"];

/** Its message describes a result that no list stands for. */
class Malformed extends Error {}

/** LeetCode's definitions. They are global, so whatever the file declares hides them. */
function supplyNodes() {
  /** @this {any} */
  function ListNode(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
  /** @this {any} */
  function TreeNode(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
  Object.assign(globalThis, { ListNode, TreeNode });
}

/** @param {any} node */
const valueName = (node) => VALUE_NAMES.find((name) => name in Object(node)) || "val";

/** A file that never uses LeetCode's `val` expects its own Node, if that has the links.
 * @param {string} kind @param {import("./gauntlet_finding.js").Script} script */
function classFor(kind, { code, lookUp }) {
  const mayBeOwn =
    /^(class|function)\s+Node\b/m.test(code) && !new RegExp(`\\.val\\b|${kind}`).test(code);
  const own = mayBeOwn ? lookUp("Node") : "";
  return LINKS[kind].every((link) => `${own}`.includes(link)) ? own : lookUp(kind);
}

/** A file's own constructor may take anything, so every field is set here.
 * @param {(number | null)[]} values @param {string} kind @param {any} Node */
function build(values, kind, Node) {
  const name = valueName(new Node(0));
  const nodes = values.map((value) => (value === null ? null : new Node(value)));
  let child = 1;
  nodes.forEach((node, at) => {
    if (!node) return;
    node[name] = values[at];
    for (const link of LINKS[kind]) node[link] = nodes[child++] || null;
  });
  return nodes[0] || null;
}

/** Whether a node is its own descendant. Two parents may well share a subtree.
 * @param {any} root @param {string[]} links */
function hasCycle(root, links) {
  const isFinished = new Map();
  for (const stack = [[root, false]]; stack.length;) {
    const [node, isLeaving] = stack.pop() || [];
    if (isLeaving) isFinished.set(node, true);
    if (!node || isFinished.get(node)) continue;
    if (isFinished.has(node)) return true;
    isFinished.set(node, false);
    stack.push([node, true], ...links.map((link) => [node[link], false]));
  }
  return false;
}

/** @param {any} root @param {string} kind @param {(value: unknown) => string} show */
function flatten(root, kind, show) {
  const [name, links, queue, seen] = [valueName(root), LINKS[kind], [root], new Set()];
  const values = [];
  let isChecked = false;
  for (const node of queue) {
    if (node === null || node === undefined) {
      values.push(null);
      continue;
    }
    const value = typeof node[name] === "bigint" ? Number(node[name]) : node[name];
    if (!Number.isFinite(value)) throw new Malformed(show(node));
    if (!isChecked && seen.has(node)) {
      if (hasCycle(root, links))
        throw new Malformed(`a ${kind.slice(0, 4).toLowerCase()} with a cycle`);
      isChecked = true;
    }
    seen.add(node);
    values.push(value);
    for (const link of links) queue.push(node[link]);
  }
  while (values[values.length - 1] === null) values.pop();
  return values;
}

module.exports = { LINKS, Malformed, supplyNodes, build, classFor, flatten };
