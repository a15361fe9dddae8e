#include "music/ogg.h"

#include "core/fatal.h"
#include "core/files.h"

#include <string.h>
#include <vorbis/vorbisenc.h>

#define QUALITY 0.3f
enum { CHUNK_SAMPLES = 4096 };

typedef struct {
    FILE *file;
    vorbis_dsp_state analysis;
    vorbis_block block;
    ogg_stream_state stream;
} Encoder;

static void put_pages(Encoder *encoder, int (*next_page)(ogg_stream_state *, ogg_page *))
{
    ogg_page page;
    while (next_page(&encoder->stream, &page)) {
        fwrite(page.header, 1, (size_t)page.header_len, encoder->file);
        fwrite(page.body, 1, (size_t)page.body_len, encoder->file);
    }
}

static void put_headers(Encoder *encoder)
{
    vorbis_comment comment;
    vorbis_comment_init(&comment);
    ogg_packet headers[3];
    vorbis_analysis_headerout(&encoder->analysis, &comment, &headers[0], &headers[1], &headers[2]);
    for (int n = 0; n < 3; n++) {
        ogg_stream_packetin(&encoder->stream, &headers[n]);
    }
    put_pages(encoder, ogg_stream_flush);
    vorbis_comment_clear(&comment);
}

/* A count of zero ends the stream. */
static void put_samples(Encoder *encoder, Stereo music, int start, int count)
{
    float **buffers = vorbis_analysis_buffer(&encoder->analysis, CHUNK_SAMPLES);
    for (int side = 0; side < 2; side++) {
        memcpy(buffers[side], music.sides[side].samples + start, (size_t)count * sizeof(float));
    }
    vorbis_analysis_wrote(&encoder->analysis, count);
    while (vorbis_analysis_blockout(&encoder->analysis, &encoder->block) == 1) {
        ogg_packet packet;
        vorbis_analysis(&encoder->block, &packet);
        ogg_stream_packetin(&encoder->stream, &packet);
        put_pages(encoder, ogg_stream_pageout);
    }
}

void ogg_write(Stereo music, const char *path)
{
    vorbis_info info;
    vorbis_info_init(&info);
    if (vorbis_encode_init_vbr(&info, 2, DSP_RATE, QUALITY) != 0) {
        fatal("%s: libvorbis refuses the encoder's settings", path);
    }
    Encoder encoder = {.file = file_create(path)};
    vorbis_analysis_init(&encoder.analysis, &info);
    vorbis_block_init(&encoder.analysis, &encoder.block);
    ogg_stream_init(&encoder.stream, 1);
    put_headers(&encoder);
    int total = music.sides[0].count;
    for (int start = 0; start < total; start += CHUNK_SAMPLES) {
        int left = total - start;
        put_samples(&encoder, music, start, left < CHUNK_SAMPLES ? left : CHUNK_SAMPLES);
    }
    put_samples(&encoder, music, 0, 0);
    ogg_stream_clear(&encoder.stream);
    vorbis_block_clear(&encoder.block);
    vorbis_dsp_clear(&encoder.analysis);
    vorbis_info_clear(&info);
    file_close(encoder.file, path);
}
