/* Just enough bionic, libandroid, EGL and GL, on top of glibc, for the APK's own library to run.
 * Nothing is drawn: the calls are only counted. A function declares no argument that it ignores. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define UNUSED __attribute__((unused))
#define GIVES(value, name) long name(void) { return value; }
/* For a name that glibc's headers declare otherwise. */
#define BIONIC(type, name, ...) type bionic_##name(__VA_ARGS__) __asm__(#name); type bionic_##name(__VA_ARGS__)

enum { EGL_SUCCESS = 0x3000, EGL_CONTEXT_LOST = 0x300e, LOG_ERROR = 6, FRAME_MICROS = 16000 };

static _Atomic int draws, pictures, contexts, errors_logged;
static _Atomic bool has_surface, is_lost;
static _Atomic clockid_t drawing_thread;
static _Thread_local int egl_error = EGL_SUCCESS;

static long nanos(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * 1000000000L + now.tv_nsec;
}

/* Shim.java. */

/* DEEPBIND makes the game, and only the game, prefer this file's symbols to glibc's.
 * System.loadLibrary is then given the same handle. */
void Java_phone_Shim_loadGame(void) {
    if (dlopen("liblaststop_android.so", RTLD_NOW | RTLD_DEEPBIND)) return;
    fprintf(stderr, "%s\n", dlerror());
    exit(1);
}
GIVES(pictures, Java_phone_Shim_pictures)
GIVES(contexts, Java_phone_Shim_contexts)
GIVES(has_surface, Java_phone_Shim_hasSurface)
GIVES(errors_logged, Java_phone_Shim_errorsLogged)
GIVES(nanos(drawing_thread) / 1000, Java_phone_Shim_cpuMicros)
GIVES(nanos(CLOCK_BOOTTIME), Java_phone_Shim_nanos)
void Java_phone_Shim_loseContext(void) { is_lost = true; }

/* Where bionic differs from glibc. */

int *__errno(void) { return &errno; }
BIONIC(long, sysconf, int name) {
    enum { PAGESIZE = 39, PAGE_SIZE = 40 };
    return name == PAGESIZE || name == PAGE_SIZE ? getpagesize() : -1;
}
BIONIC(int, strerror_r, int code, char *text, size_t size) {
    snprintf(text, size, "%s", strerror(code));
    return 0;
}
/* A pthread_attr_t is smaller there, so glibc must never see one. */
BIONIC(int, pthread_attr_init, void) { return 0; }
BIONIC(int, pthread_attr_destroy, void) { return 0; }
BIONIC(int, pthread_attr_setstacksize, void) { return 0; }
int pthread_create(pthread_t *thread, UNUSED const pthread_attr_t *theirs, void *(*run)(void *), void *argument) {
    enum { RUST_STACK = 2 << 20 };
    void *glibc = dlopen("libc.so.6", RTLD_NOW);
#define GLIBC(name) ((__typeof__(&name))dlsym(glibc, #name))
    pthread_attr_t ours;
    GLIBC(pthread_attr_init)(&ours);
    GLIBC(pthread_attr_setstacksize)(&ours, RUST_STACK);
    return GLIBC(pthread_create)(thread, &ours, run, argument);
}
int __system_property_get(UNUSED const char *name, char *value) { return *value = 0; }

/* liblog and libandroid. */

int __android_log_write(int priority, const char *tag, const char *text) {
    errors_logged += priority >= LOG_ERROR;
    return fprintf(stderr, "  [%s] %s\n", tag, text);
}
GIVES(1, ANativeWindow_fromSurface) GIVES(0, ANativeWindow_release)

/* EGL. miniquad opens it by name, and needs every one of these. */

GIVES(1, eglBindTexImage) GIVES(1, eglCopyBuffers) GIVES(1, eglCreatePbufferSurface)
GIVES(1, eglCreatePixmapSurface) GIVES(1, eglDestroyContext) GIVES(0, eglGetConfigAttrib) GIVES(1, eglGetConfigs)
GIVES(1, eglGetCurrentContext) GIVES(1, eglGetCurrentDisplay) GIVES(1, eglGetCurrentSurface)
GIVES(1, eglGetDisplay) GIVES(1, eglInitialize) GIVES(1, eglQueryContext) GIVES(0, eglQueryString)
GIVES(1, eglQuerySurface) GIVES(1, eglReleaseTexImage) GIVES(1, eglSurfaceAttrib) GIVES(1, eglSwapInterval)
GIVES(1, eglTerminate) GIVES(1, eglWaitGL) GIVES(1, eglWaitNative)

int eglChooseConfig(UNUSED void *display, UNUSED int *wanted, long *configs, UNUSED int room, int *count) {
    return *configs = *count = 1;
}
long eglCreateContext(void) {
    clockid_t clock;
    pthread_getcpuclockid(pthread_self(), &clock);
    drawing_thread = clock;
    return ++contexts;
}
long eglCreateWindowSurface(void) { return has_surface = true; }
int eglDestroySurface(void) { return !(has_surface = false); }
static int succeeds(void) {
    egl_error = is_lost ? EGL_CONTEXT_LOST : EGL_SUCCESS;
    return !is_lost;
}
int eglMakeCurrent(void) { return succeeds(); }
int eglSwapBuffers(void) {
    pictures += draws > 0;
    draws = 0;
    usleep(FRAME_MICROS);
    return succeeds();
}
int eglGetError(void) {
    int error = egl_error;
    egl_error = EGL_SUCCESS;
    return error;
}

/* GL. */

static GIVES(0, gl_nothing)
static GIVES(1, gl_create)
static const char *gl_string(void) { return "OpenGL ES 3.0"; }
static void gl_generate(int count, unsigned *ids) {
    static unsigned next;
    while (count--) *ids++ = ++next;
}
static void gl_status(UNUSED int object, UNUSED int what, int *value) { *value = 1; }
static void gl_integer(UNUSED int what, int *value) { *value = 0; }
static void gl_draw(void) { draws++; }

void *eglGetProcAddress(const char *name) {
#define STARTS(prefix) !strncmp(name, prefix, strlen(prefix))
    if (STARTS("glGetString")) return gl_string;
    if (STARTS("glGen") && !STARTS("glGenerate")) return gl_generate;
    if (STARTS("glGetShaderiv") || STARTS("glGetProgramiv")) return gl_status;
    if (STARTS("glGetIntegerv")) return gl_integer;
    if (STARTS("glDrawElements")) return gl_draw;
    return STARTS("glCreate") ? gl_create : gl_nothing;
}
