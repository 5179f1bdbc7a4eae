#include "media/bitmap_color.h"

#include <lcms2.h>
#include <math.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

static const double SRGB_GAMMA = 2.2, SAME_GAMMA = 0.05;
enum { SAME_LEVEL = 2, TRIAL_COLORS = 64, INKS = 4 };

G_DEFINE_AUTO_CLEANUP_FREE_FUNC(cmsHTRANSFORM, cmsDeleteTransform, NULL)
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(cmsHPROFILE, cmsCloseProfile, NULL)

static cmsHPROFILE open_profile(GBytes *profile)
{
    return cmsOpenProfileFromMem(g_bytes_get_data(profile, NULL),
                                 (cmsUInt32Number)g_bytes_get_size(profile));
}

static cmsHPROFILE create_gamma_profile(double gamma)
{
    cmsHPROFILE profile = cmsCreate_sRGBProfile();
    cmsToneCurve *curve = cmsBuildGamma(NULL, gamma);
    cmsWriteTag(profile, cmsSigRedTRCTag, curve);
    cmsWriteTag(profile, cmsSigGreenTRCTag, curve);
    cmsWriteTag(profile, cmsSigBlueTRCTag, curve);
    cmsFreeToneCurve(curve);
    return profile;
}

static cmsHTRANSFORM create_transform(cmsHPROFILE from, cmsUInt32Number in, cmsUInt32Number out)
{
    g_auto(cmsHPROFILE) srgb = cmsCreate_sRGBProfile();
    return from == NULL ? NULL
                        : cmsCreateTransform(from, in, srgb, out, INTENT_RELATIVE_COLORIMETRIC,
                                             cmsFLAGS_BLACKPOINTCOMPENSATION);
}

/* sRGB goes by many profiles. */
static bool changes_colors(cmsHTRANSFORM transform, bool is_gray)
{
    bool changes = false;
    for (int i = 0; i < TRIAL_COLORS; i++) {
        uint8_t before[4] = {(uint8_t)(40 + i % 4 * 60), (uint8_t)(40 + i / 4 % 4 * 60),
                             (uint8_t)(40 + i / 16 * 60)};
        uint8_t after[4] = {0};
        cmsDoTransform(transform, before, after, 1);
        for (int channel = 0; channel < 3; channel++) {
            changes |= abs(after[channel] - before[is_gray ? 0 : channel]) > SAME_LEVEL;
        }
    }
    return changes;
}

bool bitmap_color_convert(GdkPixbuf *pixels, GBytes *profile, double gamma)
{
    if (profile == NULL && (gamma == 0 || fabs(gamma - SRGB_GAMMA) < SAME_GAMMA)) {
        return false;
    }
    g_auto(cmsHPROFILE) from =
        profile != NULL ? open_profile(profile) : create_gamma_profile(gamma);
    bool is_gray = from != NULL && cmsGetColorSpace(from) == cmsSigGrayData;
    cmsUInt32Number alpha = (cmsUInt32Number)gdk_pixbuf_get_has_alpha(pixels);
    cmsUInt32Number layout = TYPE_RGB_8 | EXTRA_SH(alpha);

    /* gdk-pixbuf has made each gray into three equal channels. */
    g_auto(cmsHTRANSFORM) transform =
        create_transform(from, is_gray ? TYPE_GRAY_8 | EXTRA_SH(2 + alpha) : layout, layout);
    if (transform == NULL || !changes_colors(transform, is_gray)) {
        return false;
    }
    for (ptrdiff_t y = 0; y < gdk_pixbuf_get_height(pixels); y++) {
        uint8_t *row = gdk_pixbuf_get_pixels(pixels) + y * gdk_pixbuf_get_rowstride(pixels);
        cmsDoTransform(transform, row, row, (cmsUInt32Number)gdk_pixbuf_get_width(pixels));
    }
    return true;
}

typedef struct {
    struct jpeg_decompress_struct decoder;
    struct jpeg_error_mgr errors;
    jmp_buf way_out;
    cmsHTRANSFORM transform;
    GdkPixbuf *pixels;
} InkReader;

static void give_up(j_common_ptr decoder)
{
    longjmp(((InkReader *)decoder)->way_out, 1);
}

static void say_nothing(j_common_ptr decoder G_GNUC_UNUSED)
{
}

static void read_inks(InkReader *reader, cmsHPROFILE profile, GBytes *jpeg, int least_width)
{
    struct jpeg_decompress_struct *decoder = &reader->decoder;
    jpeg_mem_src(decoder, g_bytes_get_data(jpeg, NULL), g_bytes_get_size(jpeg));
    jpeg_read_header(decoder, TRUE);
    decoder->out_color_space = JCS_CMYK;
    decoder->scale_denom = 8;
    decoder->scale_num = MAX(8 * (unsigned)least_width / decoder->image_width, 1);
    jpeg_start_decompress(decoder);

    /* Adobe's programs store the inks inverted. */
    reader->transform = create_transform(
        profile, decoder->saw_Adobe_marker ? TYPE_CMYK_8_REV : TYPE_CMYK_8, TYPE_RGB_8);
    reader->pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, false, 8, (int)decoder->output_width,
                                    (int)decoder->output_height);
    JSAMPARRAY inks = decoder->mem->alloc_sarray((j_common_ptr)decoder, JPOOL_IMAGE,
                                                 decoder->output_width * INKS, 1);
    for (ptrdiff_t y = 0; reader->transform && reader->pixels && y < decoder->output_height; y++) {
        jpeg_read_scanlines(decoder, inks, 1);
        cmsDoTransform(reader->transform, inks[0],
                       gdk_pixbuf_get_pixels(reader->pixels) +
                           y * gdk_pixbuf_get_rowstride(reader->pixels),
                       decoder->output_width);
    }
}

static bool try_reading_inks(InkReader *reader, cmsHPROFILE profile, GBytes *jpeg, int least_width)
{
    if (setjmp(reader->way_out) != 0) {
        return false;
    }
    read_inks(reader, profile, jpeg, least_width);
    return reader->transform != NULL && reader->pixels != NULL;
}

bool bitmap_color_convert_inks(GdkPixbuf **pixels, GBytes *profile, GBytes *jpeg)
{
    g_auto(cmsHPROFILE) from = open_profile(profile);
    InkReader reader = {0};
    reader.decoder.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = give_up;
    reader.errors.output_message = say_nothing;
    jpeg_create_decompress(&reader.decoder);
    bool is_read = try_reading_inks(&reader, from, jpeg, gdk_pixbuf_get_width(*pixels));
    if (is_read) {
        g_set_object(pixels, reader.pixels);
    }
    jpeg_destroy_decompress(&reader.decoder);
    g_clear_pointer(&reader.transform, cmsDeleteTransform);
    g_clear_object(&reader.pixels);
    return is_read;
}
