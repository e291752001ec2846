// Chooses one of the edits of a woven source. The protocol is described in src/edit/weave.rs.
const [kote_edit, kote_fuel, , ...kote_sites] = String(globalThis.process.env.KOTE_EDIT).split(" ").map(Number);
/** @type {number[]} */
const kote_counts = [];
/** @type {number[]} */
const kote_due = [];
let kote_visits = 0;

/** @param {number} site */
// eslint-disable-next-line no-unused-vars -- The woven source calls it.
function kote_at(site) {
  if (++kote_visits > kote_fuel) throw new Error();
  if (kote_edit === 0) {
    const count = (kote_counts[site] = (kote_counts[site] ?? 0) + 1);
    if (count > (kote_due[site] ?? 0)) {
      kote_due[site] = count + Math.floor(count / 16);
      globalThis.process.stderr.write(`@kote ${site} ${count}\n`);
    }
  }
  return kote_sites.includes(site);
}
