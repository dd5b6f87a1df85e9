// Changes what is on show into what is wanted. Drawings are slow to build, so like ones stay.

export function patch(parent, wanted) {
  const shown = [...parent.childNodes];
  for (const [place, node] of wanted.entries()) {
    const old = shown[place];
    if (old?.parentNode !== parent) parent.append(node);
    else if (canBecome(old, node)) become(old, node);
    else if (old !== node) old.replaceWith(node);
  }
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

// Tiles are always new, since their pages hold on to them.
function canBecome(old, node) {
  if (old.nodeType !== Node.ELEMENT_NODE || old.nodeName !== node.nodeName) return false;
  return !old.matches("[id], .tiles") && !node.id && old.classList[0] === node.classList[0];
}

function become(old, node) {
  old.choice = node.choice;
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value; // The security policy bars the attribute.
    else old.setAttribute(name, value);
  }
  patch(old, [...node.childNodes]);
}
