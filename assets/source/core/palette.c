/* Pixels start in one cluster for each kind of alpha. The cluster with the most error is then
 * halved along its widest channel until the palette is full. */
#include "core/palette.h"

#include "cinderhold/base/memory.h"

#include <stdlib.h>

typedef struct {
    int *members; /* indices of pixels */
    int count;
    int widest; /* channel */
    double mean[4];
    double error;
} Cluster;

static int channel_of(Pixel pixel, int channel)
{
    return channel == 0 ? pixel.r : channel == 1 ? pixel.g : channel == 2 ? pixel.b : pixel.a;
}

static Cluster cluster_of(const Pixel *pixels, int *members, int count)
{
    static const double VISIBILITY[4] = {3, 4, 2, 4};
    Cluster cluster = {members, count};
    for (int channel = 0; channel < 4; channel++) {
        double sum = 0, squares = 0;
        for (int i = 0; i < count; i++) {
            int value = channel_of(pixels[members[i]], channel);
            sum += value;
            squares += value * value;
        }
        cluster.mean[channel] = sum / count;
        /* Steps show most in the darks. */
        double error =
            (squares - sum * sum / count) * VISIBILITY[channel] / (cluster.mean[channel] + 64);
        if (error > cluster.error) {
            cluster.error = error;
            cluster.widest = channel;
        }
    }
    return cluster;
}

/* Leaves the darker half in `cluster` and returns the other. */
static Cluster split(const Pixel *pixels, Cluster *cluster)
{
    int *members = cluster->members, count = cluster->count, below = 0;
    for (int i = 0; i < count; i++) {
        int member = members[i];
        if (channel_of(pixels[member], cluster->widest) < cluster->mean[cluster->widest]) {
            members[i] = members[below];
            members[below++] = member;
        }
    }
    *cluster = cluster_of(pixels, members, below);
    return cluster_of(pixels, members + below, count - below);
}

static int cluster_by_alpha(const Picture *picture, int *members, Cluster *clusters)
{
    static const int LEAST[] = {0, 1, ALPHA_GLOW, ALPHA_SOLID, ALPHA_SOLID + 1};
    int cluster_count = 0;
    for (int kind = 0; kind + 1 < COUNT(LEAST); kind++) {
        int count = 0;
        for (int i = 0; i < picture->width * picture->height; i++) {
            if (picture->pixels[i].a >= LEAST[kind] && picture->pixels[i].a < LEAST[kind + 1]) {
                members[count++] = i;
            }
        }
        if (count) {
            clusters[cluster_count++] = cluster_of(picture->pixels, members, count);
            members += count;
        }
    }
    return cluster_count;
}

Palette palette_reduce(const Picture *picture, uint8_t *indices)
{
    static const double NO_ERROR = 1e-3;
    int *members = memory_alloc((size_t)picture->width * (size_t)picture->height, sizeof *members);
    Cluster clusters[PALETTE_SIZE] = {0};
    Palette palette = {cluster_by_alpha(picture, members, clusters)};
    while (palette.count < (picture->colours > 0 ? picture->colours : PALETTE_SIZE)) {
        Cluster *worst = clusters;
        for (int i = 1; i < palette.count; i++) {
            worst = clusters[i].error > worst->error ? &clusters[i] : worst;
        }
        if (worst->error < NO_ERROR) {
            break;
        }
        clusters[palette.count++] = split(picture->pixels, worst);
    }
    for (int i = 0; i < palette.count; i++) {
        const Cluster *cluster = &clusters[i];
        palette.entries[i] =
            (Pixel){(uint8_t)lrint(cluster->mean[0]), (uint8_t)lrint(cluster->mean[1]),
                    (uint8_t)lrint(cluster->mean[2]), (uint8_t)lrint(cluster->mean[3])};
        for (int j = 0; j < cluster->count; j++) {
            indices[cluster->members[j]] = (uint8_t)i;
        }
    }
    free(members);
    return palette;
}
