title: "the catalog has this one"
