# Run from the project's root: Rscript test/reference/mds.R
set.seed(1)
case <- function(rows, distance) {
  points <- round(matrix(rnorm(rows * 4), rows) %*% diag(c(4, 2.5, 1.5, 1)), 2)
  list(rows = rows, distance = distance, points = points, places = cmdscale(dist(points, distance), 2))
}
# Manhattan distances give negative eigenvalues, and 220 rows are past a full decomposition.
cases <- list(case(30, "euclidean"), case(40, "manhattan"), case(220, "manhattan"))
jsonlite::write_json(cases, "test/reference/expected/mds.json", auto_unbox = TRUE, digits = 8)
