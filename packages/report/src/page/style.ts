/** The look of every report: a printed record, in one serif, with colour kept for outcomes. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --paper: #f8f5ee; --well: #efeadf; --ink: #201d18; --soft: #625b4f; --rule: #d8d0c0;
  --passed: #1d6646; --failed: #b02e1c; --warning: #7d5300; --added: #dde9d6; --removed: #f5dcd3; --best: #e9b9492b;
  --mono: ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, "Noto Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --paper: #171613; --well: #211f1b; --ink: #ece6d9; --soft: #a9a192; --rule: #3b372f;
    --passed: #7fcba0; --failed: #ff9480; --warning: #e6bc62; --added: #1c3125; --removed: #3d211c; --best: #e9b9491f;
  }
}
*, ::before { box-sizing: border-box; margin: 0 }
body { background: var(--paper); color: var(--ink); font: 1.0625rem/1.4 Newsreader, Georgia, serif; overflow-wrap: anywhere; text-rendering: geometricPrecision }
main { max-width: 78rem; margin: auto; padding: 1.75rem clamp(1rem, 4vw, 3rem) 5rem }
a { color: inherit; text-underline-offset: .15em }
:focus-visible { outline: 2px solid var(--ink); outline-offset: -2px }
code, pre { font: .78rem/1.55 var(--mono) }
pre { white-space: pre-wrap; background: var(--well); padding: .6rem .8rem; tab-size: 2 }
ul, ol { padding: 0; list-style: none }
h3, h4, b { font-size: 1em; font-weight: 600 }
.passed { color: var(--passed) } .failed { color: var(--failed) } .warning, .error, .stopped, .waiting { color: var(--warning) }
.soft, .skipped, .plain { color: var(--soft) }
.prose .label { margin-right: .4em }
.prose { white-space: pre-wrap; max-width: 46rem }
.stack > * + * { margin-top: .7rem }
.label, .tag, dt, thead th, .masthead { font: .68rem/1.5 var(--mono); letter-spacing: .05em; text-transform: uppercase }
.label, dt, thead th { color: var(--soft) }
.tag { border: 1px solid; border-radius: 2px; padding: 0 .3em; margin-left: .3em; white-space: nowrap; font-size: .62rem; vertical-align: .12em }
.scroll { overflow-x: auto }
.notice:not(:empty) { position: fixed; inset: auto 0 0; padding: .5rem 1rem; background: var(--ink); color: var(--paper) }

.masthead { display: flex; flex-wrap: wrap; gap: 0 2rem; justify-content: space-between; border-bottom: 3px double var(--ink); padding-bottom: .5rem }
.masthead code { font: inherit; text-transform: none }
.lead, .chapter { display: grid; grid-template-columns: 13.5rem minmax(0, 1fr); gap: .9rem 2.5rem }
.lead { grid-template-columns: minmax(0, 1fr) auto; align-items: end; padding: 2rem 0 1.6rem }
h1 { font-size: clamp(2.4rem, 6vw, 4.4rem); line-height: 1; font-weight: 360; letter-spacing: -.025em }
h1.long { font-size: clamp(1.6rem, 4vw, 2.4rem); line-height: 1.1 }
.lead p { margin-top: .6rem; font-size: 1.15rem; max-width: 46rem }
.headlines { display: flex; flex-wrap: wrap; gap: .8rem 2.2rem }
.headlines dd { font-size: 1.75rem; line-height: 1.2; font-weight: 380; white-space: nowrap }
.chapter { border-top: 1px solid var(--ink); padding: 1.1rem 0 1.9rem }
h2 { font-size: 1.4rem; line-height: 1.15; font-weight: 480; letter-spacing: -.01em }
.chapter > header p { color: var(--soft); font-size: .92rem; line-height: 1.3; margin-top: .35rem }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr)); gap: 1rem 2.5rem }
.columns li { margin-top: .35rem; line-height: 1.3 }

summary { cursor: pointer }
summary::marker { color: var(--soft); font-size: .7em }
.entry { border-bottom: 1px solid var(--rule) }
.entry > summary, li.entry { padding: .4rem 0 }
.outcome-line { display: flex; justify-content: space-between; gap: 2rem } .outcome-line > :last-child { white-space: nowrap }
.entry > summary:hover { background: var(--well) }
.entry > div { padding: .4rem 0 1.2rem 1rem; contain: inline-size }

.chart { width: 100%; display: block; overflow: visible; font: .7rem var(--mono); text-anchor: middle; fill: currentColor }
.chart line { stroke: var(--ink); stroke-width: 1.5 }
.chart .axis { stroke: var(--rule); stroke-width: 1 }
.chart .bar { stroke: var(--soft); stroke-width: 1; stroke-dasharray: 1 4 }
.chart .pivot { stroke-dasharray: 4 4 }
.chart circle { stroke: currentColor; stroke-width: 2 }
.chart circle.failed { fill: var(--paper) }
.chart .best { fill: var(--best) }
.chart .start { text-anchor: start }
.chart .value { font: 500 1.05rem Newsreader, serif; paint-order: stroke; stroke: var(--paper); stroke-width: 3 }
.chart.crowded { min-width: 44rem } .chart.packed { min-width: 130rem }

.grid > * { min-width: min-content }
.grid .row { display: flex; align-items: stretch; padding: 0; list-style: none }
.row::-webkit-details-marker { display: none }
.row .name { flex: 1 0 17rem; padding: .3rem .8rem .25rem 1rem; line-height: 1.3; position: relative }
summary .name::before { content: "+" / ""; position: absolute; left: 0; color: var(--soft) }
[open] > summary .name::before { content: "−" / "" }
.cells { display: flex; flex: 0 1 auto; font: .72rem var(--mono); white-space: nowrap }
.cells > * { width: 2.6rem; flex: none; display: grid; place-items: center; min-height: 1.7rem }
.crowded .cells > * { width: 1.9rem }
.cells .best { background: var(--best) }
.cells .failed { text-decoration: underline; text-underline-offset: .25em }
.cells .first { border-left: 1px solid var(--rule) }
.grid h3 { border-bottom: 1px solid var(--ink) }
.grid h3 .name { padding-left: 0 }
.grid details + h3 { margin-top: 1.2rem }
.mark::before { content: ""; display: inline-block; width: .62rem; height: .62rem; border-radius: 50%; background: currentColor; forced-color-adjust: none }
.mark.failed::before { border-radius: 0; width: .72rem; height: .72rem; clip-path: polygon(16% 0, 50% 34%, 84% 0, 100% 16%, 66% 50%, 100% 84%, 84% 100%, 50% 66%, 16% 100%, 0 84%, 34% 50%, 0 16%) }
.mark.broken::before { clip-path: polygon(0 5%, 100% 5%, 50% 100%) }
.mark.flaky::before { background: linear-gradient(90deg, currentColor 50%, transparent 0); border: 1.5px solid }
.mark.error::before { border-radius: 0; rotate: 45deg; background: none; border: 2px solid }
.mark.skipped::before { background: none; border: 1px solid }
.legend .mark { margin-right: .15rem }
.legend { display: flex; flex-wrap: wrap; gap: .1rem 1.1rem; margin-top: .7rem; font-size: .9rem }
.steps { counter-reset: step; font: .78rem/1.55 var(--mono) }
.steps li { counter-increment: step; padding: .05rem 0 .05rem 2rem; position: relative }
.steps li::before { content: counter(step); position: absolute; left: .3rem; color: var(--soft) }
.steps .broke { background: var(--removed) }
.outcome { border-left: 2px solid var(--rule); padding-left: .8rem }

.shots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(10.5rem, 45%), 1fr)); gap: .9rem }
.shot > summary { list-style: none; cursor: zoom-in; font-size: .9rem }
.shot[open] { grid-column: 1 / -1 } .shot[open] > summary { cursor: zoom-out }
.picture { display: block; width: 100%; aspect-ratio: 16 / 11; object-fit: cover; object-position: left top; border: 1px solid var(--rule); margin-bottom: .3rem }
.shot[open] .picture { width: auto; max-width: 100%; aspect-ratio: auto }
ins, del { text-decoration: none; display: block } ins { background: var(--added) } del { background: var(--removed) }

table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .4rem 0 .35rem 1.1rem; text-align: right; border-bottom: 1px solid var(--rule); vertical-align: baseline; white-space: nowrap }
th:first-child { text-align: left; padding-left: 0; white-space: normal; min-width: 6.5rem }
tbody th { font-weight: 400 }
.range { width: 9rem; height: .8rem; overflow: visible; margin-right: .8rem }
.rate { display: inline-block; width: 2.6em }
#jobs td, #jobs th { text-align: left } #jobs p { font-size: .85em }
#runs tbody th { min-width: 13rem }
.range line { stroke: var(--rule) } .range .likely { stroke: var(--passed); stroke-width: 3; opacity: .45 } .range circle { fill: var(--passed) }

@media (max-width: 62rem) { .lead, .chapter { grid-template-columns: minmax(0, 1fr) } }
@media (max-width: 40rem) {
  .grid .row { display: block }
  .row .name { display: block; contain: inline-size }
  .row .name:empty { display: none }
  .cells > * { width: 2.1rem }
  .range { width: 4rem }
  .headlines { gap: .6rem 1.3rem }
  .headlines dd { font-size: 1.35rem }
}
`;
