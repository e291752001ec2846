/* Chooses one of the edits of a woven source. The protocol is described in src/edit/weave.rs. */
#include <stdio.h>
#include <stdlib.h>

static long long kote_edit, kote_fuel, kote_counts[1 << 16], kote_due[1 << 16];
static char kote_is_edited[1 << 16];

static void kote_read_setting(void) {
    char *rest = getenv("KOTE_EDIT");
    long site;
    kote_edit = strtoll(rest, &rest, 10);
    kote_fuel = strtoll(rest, &rest, 10);
    strtoll(rest, &rest, 10);
    while ((site = strtol(rest, &rest, 10)) > 0) kote_is_edited[site] = 1;
}

static int kote_at(int site) {
    if (!kote_fuel) kote_read_setting();
    if (!--kote_fuel) _Exit(1);
    if (!kote_edit && ++kote_counts[site] > kote_due[site]) {
        kote_due[site] = kote_counts[site] + kote_counts[site] / 16;
        fprintf(stderr, "@kote %d %lld\n", site, kote_counts[site]);
    }
    return kote_is_edited[site];
}
