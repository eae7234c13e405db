import type { Step } from "@sparloop/core";

/** One thing done to the TodoMVC page, in words that every contender can be given. */
export type Action = { type: string; into: string } | { click: string } | { open: true };

/** Some actions, and what the page must show after them. */
export interface Stage {
  actions: Action[];
  titles: string[];
  left: number;
}

/** Where the titles and the count of open todos are. */
export const SHOWN = { titles: "#todo-list li:not(.hidden) label", left: "#todo-count strong" };

/** A seeded journey through the app. What it must show comes from a model of the list, and not from the app. */
export function journey(seed: number, stages: number): Stage[] {
  let todos: { title: string; done: boolean }[] = [];
  let [state, added] = [seed * 7919, 0];
  const below = (limit: number): number => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const add = (): Action => {
    const title = `Errand ${++added}x`;
    todos.push({ title, done: false });
    return { type: title, into: "#new-todo" };
  };
  const change = (): Action => {
    const kind = below(4);
    if (kind === 0) return { open: true };
    if (kind === 1 && todos.some(({ done }) => done) && todos.some(({ done }) => !done)) {
      todos = todos.filter(({ done }) => !done);
      return { click: "#clear-completed" };
    }
    const index = below(todos.length);
    todos = todos.map((todo, at) => (at === index ? { ...todo, done: !todo.done } : todo));
    return { click: `#todo-list li:nth-child(${index + 1}) .toggle` };
  };
  return Array.from({ length: stages }, (_, stage) => {
    const actions = stage === 0 ? [{ open: true } as const, add(), add(), change()] : [add(), change()];
    return { actions, titles: todos.map(({ title }) => title), left: todos.filter(({ done }) => !done).length };
  });
}

/** A stage's actions as steps. */
export function stepsOf({ actions }: Stage): Step[] {
  return actions.flatMap((action): Step[] => {
    if ("open" in action) return [{ do: "goto", path: "/" }];
    if ("click" in action) return [{ do: "click", target: { css: action.click } }];
    const target = { css: action.into };
    return [
      { do: "fill", target, value: action.type },
      { do: "press", target, key: "Enter" },
    ];
  });
}
