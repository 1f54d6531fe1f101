/** The members of a node that leans on all that differs between engines and computers. */
export const FUSSY = `onUpdate() {
  const x = Math.random() * 20 - 10;
  for (const name of Object.getOwnPropertyNames(Math).sort()) if (typeof Math[name] === 'function') console.log(name, Math[name](x, x / 3), Math[name](x / 10));
  let power = Math.abs(x);
  power **= 1.37;
  console.log(power, Math.abs(x) ** x, 3n ** BigInt(Math.floor(x + 50)));
  const date = new Date(2024, 2, 31, 2, 30);
  date.setHours(date.getHours() + Math.floor(x));
  console.log(new Date(), Date(), date, +date, date.getDay(), date.getTimezoneOffset(), date.toLocaleString(), Date.parse('2024-03-31T02:30'));
  console.log((x * 1e6).toLocaleString(), [x, 1e4].toLocaleString(), ['ä', 'z', 'A', 'i'].sort((a, b) => a.localeCompare(b)), 'iI'.toLocaleUpperCase());
  console.log(Array.from({ length: 40 }, (_, i) => i).sort(() => Math.random() - 0.5));
}
onAdd() {
  const names = (target) => Object.getOwnPropertyNames(target ?? {}).filter((name) => !/^(arguments|caller)$/.test(name)).sort();
  for (const name of names(globalThis)) console.log(name, names(globalThis[name]).join(), names(globalThis[name]?.prototype).join());
}`;
