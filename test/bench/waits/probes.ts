// Each runs elsewhere, as text, so it uses only its arguments.

/** In the extension host: logs the time, its thread's longest pause and the process's memory, five times a second. */
export function watchHost(_, file) {
  const { appendFileSync } = process.getBuiltinModule('fs');
  const delays = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 5 });
  delays.enable();
  setInterval(() => {
    appendFileSync(file, `${Date.now()} ${delays.max / 1e6} ${process.memoryUsage.rss() / 1e6}\n`);
    delays.reset();
  }, 200);
}

/** In every frame: notes when the panel's page first shows each thing. Asking from outside would slow it down. */
export function watchPage() {
  const seen = (window.firstSeen = {});
  addEventListener('mouseup', () => (window.lastClick = Date.now()), true);
  const signs = {
    page: () => true,
    rows: () => document.querySelector('.first-look, .cluster-sizes'),
    overview: () =>
      document.querySelectorAll('.overview [role=application]').length === 2 &&
      !document.querySelector('[aria-busy=true], .placeholder'),
  };
  const timer = setInterval(() => {
    if (!document.querySelector('.app')) return;
    for (const [name, shows] of Object.entries(signs)) if (shows()) seen[name] ??= Date.now();
    if (seen.overview) clearInterval(timer);
  }, 20);
}
