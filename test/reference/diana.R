# Run from the project's root: Rscript test/reference/diana.R
library(cluster)
set.seed(1)
random <- function(rows, columns, draw) matrix(round(draw(rows * columns), 4), rows)
groups <- random(90, 4, rnorm) + 3 * random(3, 4, rnorm)[sample(3, 90, TRUE), ]

case <- function(title, points, distance = "euclidean") {
  tree <- as.hclust(diana(points, metric = distance))
  counts <- seq_len(nrow(unique(points)))
  threshold <- mean(tail(unique(tree$height), 6)[1:2])
  list(
    title = title, points = points, distance = distance, heights = tree$height,
    cuts = t(unname(cutree(tree, counts))), threshold = threshold, labels = unname(cutree(tree, h = threshold))
  )
}
cases <- list(
  case("groups", groups),
  case("noise, where a part can be as wide as the whole", random(50, 12, runif)),
  case("ties and copies", random(60, 3, function(n) sample(0:3, n, TRUE)), "manhattan"),
  case("a very far row", rbind(groups[1:40, ], 1e15))
)
jsonlite::write_json(cases, "test/reference/expected/diana.json", auto_unbox = TRUE, digits = NA)
