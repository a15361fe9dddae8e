#include "kit/fittings.h"

const Material IRON = {{0x050508, 0x1a1b20, 0x45464c, 0xb8b4ac}, .6, 26, .55, .85, .32, .08, .9};
const Material BLUED = {{0x030408, 0x12161f, 0x323c4e, 0x98a8bc}, .7, 30, .6, .78, .2, .02, .8};
const Material CHROME = {{0x08090e, 0x383e4a, 0x949ca8, 0xf8fafa}, .8, 36, .8, 0, .18, .02, .6};
const Material COPPER = {
    {0x0e0404, 0x40180c, 0x8c4422, 0xf4b888}, .8, 30, .6, 0, .32, .05, .6, &TEAL};
const Material OXBLOOD = {
    {0x0c0306, 0x30090a, 0x6c1c14, 0xc86844}, .5, 28, .3, 1.02, .32, .05, .6, &SOOT};
const Material OCHRE = {{0x0e0804, 0x442a0a, 0x9c6c14, 0xe8c464}, .4, 24, .25, 1, .32, .05, .6};
const Material TEAL = {{0x02070a, 0x0a2028, 0x204c56, 0x84b4b4}, .5, 28, .3, 1, .32, .05, .6};
const Material OLIVE = {{0x040706, 0x151f12, 0x384a26, 0xa0b070}, .55, 28, .35, 1.02, .32, .06, .6};
const Material BRONZE = {{0x0c0704, 0x38240e, 0x86622a, 0xf4dc98}, .8, 30, .65, 0, .32, .05, .6};
const Material ENAMEL = {{0x14141a, 0x807c74, 0xd8d2c0, 0xfffcf0}, .4, 26, .1, .5, .16, .02, .5};
const Material WALNUT = {{0x0c0504, 0x3c1a0c, 0x7c421c, 0xd09454}, .4, 20, .1, 0, .4, .06, .7};
const Material COBALT = {{0x040618, 0x142870, 0x3468d8, 0xb0d8ff}, .5, 24, .3, .7, .2, .03, .5};
const Material SCARLET = {{0x180306, 0x780c0c, 0xdc2c18, 0xffa078}, .4, 24, .15, 0, .15, .02, .5};
const Material RUBBER = {{0x040406, 0x16161a, 0x36363c, 0x74747a}, .25, 12, 0, 0, .2, .1, .9};
const Material TAN = {{0x080404, 0x26160e, 0x583820, 0xa07848}, .25, 12, 0, 0, .35, .25, .8};

const Material COALS = {{0x400804, 0xa82406, 0xf87014, 0xffd060}, .glow = true};
const Material ARC_LIGHT = {{0x0850a0, 0x18a8e8, 0x48e0ff, 0xa8f8ff}, .glow = true};
const Material STAR_LIGHT = {{0x900c38, 0xf84050, 0xff7860, 0xffc090}, .glow = true};
const Material RED_LIGHT = {{0x700408, 0xc00c0c, 0xf82010, 0xff5030}, .glow = true};
const Material BLUE_LIGHT = {{0x0c1c90, 0x1840d8, 0x2870ff, 0x50a0ff}, .glow = true};
const Material YELLOW_LIGHT = {{0x905c04, 0xd8a008, 0xffd018, 0xffec48}, .glow = true};

static const Material CASING = {{0x201004, 0x78501c, 0xd0a040, 0xfff0b0}, .45, 18, .3, 0, .2};
static const Material JACKET = {{0x200a04, 0x803818, 0xd87840, 0xffd8b0}, .9, 18, .2, 0, .15};

void flange(Model *model, const Material *material, Vec centre, float radius, float half_length)
{
    part(model, material);
    TUBE(model, centre.x, centre.y, centre.z - half_length, centre.z + half_length, radius,
         .bevel = .5);
    part(model, &CHROME);
    for (int i = 0; i < 10; i++) {
        Vec out = V(sinf(i * PI / 5), cosf(i * PI / 5), 0);
        BALL(model, mad(centre, out, radius - .1f), lo(half_length * .55f, .9f));
    }
}

void gauge(Model *model, Vec centre, Vec facing, float radius, float reading)
{
    Frame outer = model->bone;
    model->bone = aim(at(outer, centre), at(outer, add(centre, facing)), outer.y);
    float r = radius;
    part(model, &BRASS);
    CYL(model, V(0, -r * .6f, 0), V(0, 0, 0), r * .85f, r, .bevel = .3);
    TORUS(model, V(0, 0, 0), r * .9f, r * .16f);
    part(model, &ENAMEL);
    CYL(model, V(0, -.5, 0), V(0, r * .06f, 0), r * .8f, r * .8f, .bevel = 0);
    for (int i = -3; i <= 3; i++) {
        Vec way = V(-sinf(i * .65f), 0, cosf(i * .65f));
        LIMB(model, mul(way, r * .52f), mul(way, r * .7f), r * (i > 1 ? .14f : .09f), r * .09f,
             .op = PAINT, .m = i > 1 ? &SCARLET : &SOOT);
    }
    float angle = lerp(1.9f, -1.9f, reading);
    part(model, &SOOT);
    LIMB(model, V(0, r * .1f, 0), V(sinf(angle) * r * .6f, r * .1f, cosf(angle) * r * .6f), r * .1f,
         r * .04f);
    model->bone = outer;
}

void coil(Model *model, const Material *material, Vec from, float length, float radius, int turns)
{
    part(model, material);
    for (int i = 0; i < turns; i++) {
        TORUS(model, add(from, V(0, 0, length * (i + .5f) / turns)), radius,
              lo(length / turns * .42f, 1), .rot = V(90, 5, 0));
    }
}

void hose(Model *model, const Material *material, Vec from, Vec via, Vec to, float radius)
{
    part(model, material);
    HORN(model, from, via, to, radius, radius, .rib = radius * .25f, .pitch = radius * .9f);
    part(model, &BRASS);
    CYL(model, from, curve(from, via, to, .08f), radius * 1.35f, radius * 1.35f, .bevel = .3);
    CYL(model, to, curve(from, via, to, .92f), radius * 1.35f, radius * 1.35f, .bevel = .3);
}

void handle(Model *model, Vec from, Vec to)
{
    Vec way = unit(sub(to, from));
    part(model, &RUBBER);
    CYL(model, from, to, 3, 3, .rib = .4, .pitch = 1.8);
    part(model, &BRASS);
    CYL(model, from, mad(from, way, 1.6), 4, 4, .bevel = .5);
    CYL(model, mad(to, way, -1.6), to, 4, 4, .bevel = .5);
}

void stock(Model *model, float z)
{
    Frame gun = model->bone;
    model->bone = joint(gun, V(0, -4.5, z), V(-108, 0, 0));
    part(model, &WALNUT);
    BOX(model, V(0, 21, 0), V(8, 22, 7.4), .taper = .4, .bevel = 2.5);
    BOX(model, V(0, 21, 0), V(4.4, 23, 14), .op = CLIP, .k = 3);
    part(model, &BRONZE);
    BOX(model, V(0, 43, 0), V(4.6, 1.3, 10.8), .bevel = 1);
    BOX(model, V(0, 12, 0), V(4.7, 1.2, 6.8), .bevel = 1);
    model->bone = gun;
    TORUS(model, V(0, -14, z + 5), 4.6, .8, .rot = V(0, 0, 90));
}

void stripes(Model *model, Vec first, Vec step, int count, Vec half_size, Vec rot)
{
    for (int i = 0; i < count; i++) {
        BOX(model, mad(first, step, i), half_size, .rot = rot, .op = PAINT, .m = &RUBBER);
    }
}

void bullet(Model *model, Vec base, Vec nose)
{
    float r = len(sub(nose, base)) * .13f;
    part(model, &CASING);
    CYL(model, base, mix(base, nose, .64f), r, r, .bevel = r * .25f);
    LIMB(model, mix(base, nose, .64f), nose, r * .85f, r * .25f, .m = &JACKET);
    BALL(model, base, r * .45f, .op = PAINT, .m = &SOOT);
}

void shell(Model *model, Vec base, Vec nose)
{
    float r = len(sub(nose, base)) * .2f;
    part(model, &SCARLET);
    CYL(model, mix(base, nose, .2f), nose, r, r, .bevel = r * .25f);
    BALL(model, mix(base, nose, 1.06f), r * .6f, .op = CUT, .m = &OXBLOOD);
    part(model, &CASING);
    CYL(model, base, mix(base, nose, .28f), r * 1.04f, r * 1.04f, .bevel = .1);
    CYL(model, base, mix(base, nose, .05f), r * 1.16f, r * 1.16f, .bevel = .1);
    BALL(model, base, r * .7f, .op = GROOVE, .k = r * .07f);
    BALL(model, base, r * .34f, .op = PAINT, .m = &COPPER);
}

void rocket(Model *model, Vec base, Vec nose)
{
    Frame outer = model->bone;
    float length = len(sub(nose, base)), r = length * .115f;
    Frame body = model->bone = aim(at(outer, base), at(outer, nose), add(outer.z, outer.y));
    part(model, &ENAMEL);
    CYL(model, V(0, r, 0), V(0, length * .62f, 0), r * .75f, r, .bevel = .3);
    CYL(model, V(0, length * .44f, 0), V(0, length * .52f, 0), r * 2, r * 2, .op = PAINT,
        .m = &OCHRE);
    CYL(model, V(0, 0, 0), V(0, r, 0), r * .85f, r * .5f, .m = &BRONZE);
    BALL(model, V(0, -r * .1f, 0), r * .62f, .op = CUT, .m = &SOOT);
    part(model, &SCARLET);
    ELL(model, V(0, length * .7f, 0), V(r * 1.2f, length * .28f, r * 1.2f));
    part(model, &BRASS);
    TORUS(model, V(0, length * .6f, 0), r * 1.08f, r * .18f);
    LIMB(model, V(0, length * .93f, 0), V(0, length, 0), r * .4f, r * .2f);
    part(model, &OXBLOOD);
    for (int i = 0; i < 4; i++) {
        model->bone = joint(body, V(0, 0, 0), V(0, 45 + i * 90, 0));
        BOX(model, V(r * .95f, r * 1.5f, 0), V(r * .55f, r * 1.3f, .4), .rot = V(0, 0, 18));
    }
    model->bone = outer;
}
