// The page's own words, in the language of the moment.

import { $, all, PEOPLE, several, useReadyNames } from "./draw.js";

export const words = {};
let wanted;

export async function useLanguage(language) {
  wanted = language;
  const loaded = await (await fetch(`words/${language}.json`)).json();
  if (wanted !== language) return;
  Object.assign(words, loaded);
  useReadyNames(several(PEOPLE, (_, number) => words[`name-${number}`]));
  document.documentElement.lang = $("language").value = language;
  for (const node of all("[data-word]")) label(node, node.dataset.word);
  $("line").placeholder = words.line;
  for (const node of all("[data-label]")) node.setAttribute("aria-label", words[node.dataset.label]);
}

// Give a node its words by their key, so that they follow a change of language.
export function label(node, word) {
  const holder = node.querySelector(".label") ?? node;
  const text = words[word] ?? "";
  node.dataset.word = word;
  if (holder.textContent !== text) holder.textContent = text;
}

export const sentence = (word, more) => ({ text: words[word], language: words["spoken-in"], ...more });
