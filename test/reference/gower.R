# Run from the project's root: Rscript test/reference/gower.R
library(cluster)
set.seed(1)
n <- 16
complete <- data.frame(
  size = round(rnorm(n, 10, 4), 2),
  income = round(exp(rnorm(n, 5, 1)), 1),
  colour = factor(sample(c("red", "green", "blue"), n, TRUE)),
  grade = ordered(sample(c("d", "c", "b", "a"), n, TRUE), levels = c("d", "c", "b", "a")),
  side = factor(sample(c("left", "right"), n, TRUE)),
  fever = rbinom(n, 1, 0.3),
  cough = rbinom(n, 1, 0.3)
)
gappy <- complete
for (column in seq_along(gappy)) gappy[sample(n, 2), column] <- NA

case <- function(title, table, asymmetric, weights = rep(1, ncol(table))) {
  table_for_daisy <- transform(table, income = log(income))
  type <- if (asymmetric) list(asymm = c("fever", "cough")) else list(symm = c("fever", "cough"))
  list(
    title = title,
    csv = paste(capture.output(write.csv(table, row.names = FALSE, na = "", quote = FALSE)), collapse = "\n"),
    asymmetric = asymmetric,
    weights = weights,
    expected = as.vector(daisy(table_for_daisy, "gower", type = type, weights = weights))
  )
}
weights <- c(2, 1, 0.5, 3, 1, 1.5, 1)
cases <- list(
  case("every type", complete, FALSE),
  case("weights", complete, FALSE, weights),
  case("asymmetric binaries", complete, TRUE),
  case("missing cells", gappy, FALSE),
  case("all of them at once", gappy, TRUE, weights)
)
jsonlite::write_json(cases, "test/reference/expected/gower.json", auto_unbox = TRUE, digits = NA)
