export const formats = {
  text: (entries) => entries.map(({ what, cents }) => `${what}: ${cents / 100}`).join("\n"),
};
