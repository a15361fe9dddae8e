/* The colossus as the title shows it, reaching out of the pit. */
#include "kit/ironwork.h"
#include "monsters/colossus/anatomy.h"
#include "vistas/landmarks.h"

static void arm(Model *m, float side, Vec elbow, Vec wrist, Vec fingers, Vec back, Vec anchor)
{
    m->bone = WORLD;
    colossus_shaft(m, V(side * 73, 42, -2), elbow, 8);
    Vec apart = mul(aim(elbow, wrist, back).x, 4.6);
    colossus_shaft(m, add(elbow, apart), add(wrist, apart), 4.2);
    colossus_shaft(m, sub(elbow, apart), sub(wrist, apart), 4.2);
    Vec cuff = mix(elbow, wrist, .74);
    chain(m, &FETTER, cuff, add(mix(cuff, anchor, .5), V(0, -26, 0)), anchor, 4);
    m->bone = aim(cuff, wrist, back);
    part(m, &FETTER);
    CYL(m, V(0, -6, 0), V(0, 6, 0), 12.5, 12.5, .bevel = 1);
    for (int i = 0; i < 10; i++) {
        BALL(m, V(12.5 * sinf(i * PI / 5), 0, 12.5 * cosf(i * PI / 5)), 1.7);
    }
    m->bone = flipped(aim(wrist, add(wrist, fingers), back), side);
    colossus_hand(m, .7f);
}

void landmark_colossus(Model *m)
{
    colossus_ribcage(m, 0);
    colossus_heart(m);
    m->bone = joint(WORLD, V(-10, 88, 44), V(12, -17, 2));
    colossus_skull(m, &COLOSSUS_ASHEN, &FIRE, 31);
    arm(m, -1, V(-96, 12, 34), V(-104, 58, 88), V(-.62, .38, .6), V(.2, 1, -.25),
        V(-520, -10, -60));
    arm(m, 1, V(112, 6, 4), V(72, -14, 72), V(-.3, 0, 1), V(.1, 1, .3), V(260, 90, -20));
}
