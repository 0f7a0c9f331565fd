// A result stays in the banner for several steps. Told as news each time, its figures would be removed twice.
/** @import { Item, View } from "./types.js" */

/** @type {Map<string, number>} The step at which each line first came. */
let firstTold = new Map();

/**
 * @param {View} view
 * @param {View | null} before
 * @returns {{ unheard: Item[], ofThisStep: Item[], earlier: Item[] }}
 */
export function sortNews(view, before) {
  const { news } = view.banner;
  const stepped = view.step !== before?.step;
  const foughtAfresh = stepped && view.hadCombat && !before?.awaitsAnswer;
  if (view.game !== before?.game || view.step < before.step || foughtAfresh) firstTold.clear();
  const unheard = news.filter(({ label }) => !firstTold.has(label));
  // A form hides the news for a while, and that does not make it new again.
  if (stepped || news.length > 0)
    firstTold = new Map(news.map(({ label }) => [label, firstTold.get(label) ?? view.step]));
  return {
    unheard,
    ofThisStep: news.filter(({ label }) => firstTold.get(label) === view.step),
    earlier: news.filter(({ label }) => firstTold.get(label) !== view.step),
  };
}
