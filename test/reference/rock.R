# Run from the project's root: Rscript test/reference/rock.R
library(cba)
set.seed(1)

# Baskets of 24 items from three kinds of shopper, each of whom favours 8 of them.
case <- function(rows, theta, k) {
  kind <- sample(0:2, rows, TRUE)
  baskets <- unique(t(sapply(kind, function(own) rbinom(24, 1, ifelse(0:23 %/% 8 == own, 0.7, 0.15)))))
  invisible(capture.output(found <- rockCluster(baskets, n = k, theta = theta)))
  list(
    baskets = apply(baskets, 1, paste, collapse = ""),
    theta = theta,
    links = as.vector(rockLink(dist(baskets, "binary"), 1 - theta)),
    labels = as.integer(found$cl)
  )
}
cases <- list(case(50, 0.27, 3), case(70, 0.31, 5), case(60, 0.41, 8))
jsonlite::write_json(cases, "test/reference/expected/rock.json", auto_unbox = TRUE, digits = NA)
