# Rscript peers.R KEY FILE LIMIT...: the same as timing.py, for the peers in R.
peers <- list(
  dbscan = function(x) dbscan::dbscan(x, eps = 0.25, minPts = 10)$cluster - 1,
  optics = function(x) dbscan::extractXi(dbscan::optics(x, minPts = 10), xi = 0.05)$cluster - 1,
  # This package counts the row itself.
  lof = function(x) dbscan::lof(x, minPts = 21),
  gower = function(x) cluster::daisy(x, metric = "gower")[seq_len(sum(nrow(x) - 1:10))]
)

arguments <- commandArgs(trailingOnly = TRUE)
table <- read.csv(arguments[2], na.strings = "", stringsAsFactors = TRUE)
if (all(sapply(table, is.numeric))) table <- as.matrix(table)
invisible(lapply(c("cluster", "dbscan"), loadNamespace))
best <- Inf
for (limit in c(Inf, as.numeric(arguments[-(1:2)]))) {
  if (best > limit) break
  best <- min(best, system.time(answer <- peers[[arguments[1]]](table))[["elapsed"]])
}
cat(sprintf('{"seconds": %f, "answer": [%s]}', best, paste(answer, collapse = ",")))
