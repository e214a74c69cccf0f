import static org.objectweb.asm.Opcodes.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Hollow ANDROID_JAR FOLDER: copies Android's classes, with every method made to call phone.Calls.
 * So the stand-in has Android's own signatures, and writes only the behaviour that matters.
 */
public final class Hollow extends ClassVisitor {
    /** What Newer.java calls on classes that API 23 already has. */
    private static final Map<String, String> NEWER = Map.of(
            "android/app/Activity", "android.window.OnBackInvokedDispatcher getOnBackInvokedDispatcher()",
            "android/app/Notification$Builder", "android.app.Notification$Builder setChannelId(String)",
            "android/app/NotificationManager", "void createNotificationChannel(android.app.NotificationChannel)",
            "android/media/AudioManager", "java.util.List getActivePlaybackConfigurations()");
    private static final Type CALLS = Type.getObjectType("phone/Calls");
    private static final Method ANSWER = Method.getMethod("Object answer(Object, String, Object[])");

    private String owner;
    private boolean isInterface;

    private Hollow(ClassWriter out) {
        super(ASM9, out);
    }

    public static void main(String[] arguments) throws IOException {
        try (ZipFile jar = new ZipFile(arguments[0])) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (!entry.getName().matches("android/.*\\.class")) continue;
                ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
                new ClassReader(jar.getInputStream(entry)).accept(new Hollow(out), ClassReader.SKIP_DEBUG);
                Path file = Path.of(arguments[1], entry.getName());
                Files.createDirectories(file.getParent());
                Files.write(file, out.toByteArray());
            }
        }
    }

    @Override public void visit(int version, int access, String name, String generics, String parent, String[] roles) {
        owner = name;
        isInterface = (access & ACC_INTERFACE) != 0;
        super.visit(version, isInterface ? access : access & ~ACC_ABSTRACT, name, generics, parent, roles);
    }

    @Override public FieldVisitor visitField(int access, String name, String type, String generics, Object constant) {
        boolean isFixed = isInterface || constant != null;
        return super.visitField(isFixed ? access : access & ~ACC_FINAL, name, type, generics, constant);
    }

    @Override public MethodVisitor visitMethod(int access, String name, String type, String generics, String[] thrown) {
        if (isInterface || name.equals("<clinit>")) return super.visitMethod(access, name, type, generics, thrown);
        if (name.matches("equals|hashCode|toString|finalize")) return null;
        int open = access & ~(ACC_ABSTRACT | ACC_NATIVE | ACC_PRIVATE | ACC_PROTECTED) | ACC_PUBLIC;
        MethodVisitor out = super.visitMethod(open, name, type, generics, thrown);
        if (!name.equals("<init>")) {
            out.visitCode();
            forward(out, open, new Method(name, type));
            return null;
        }
        // A constructor keeps its code up to the call of its parent's.
        return new MethodVisitor(ASM9, out) {
            @Override public void visitMethodInsn(int opcode, String of, String called, String takes, boolean virtual) {
                super.visitMethodInsn(opcode, of, called, takes, virtual);
                if (mv == null || !called.equals("<init>")) return;
                forward(out, open, new Method(name, type));
                mv = null;
            }
        };
    }

    @Override public void visitEnd() {
        if (NEWER.containsKey(owner)) {
            Method method = Method.getMethod(NEWER.get(owner));
            visitMethod(ACC_PUBLIC, method.getName(), method.getDescriptor(), null, null);
        }
        super.visitEnd();
    }

    private void forward(MethodVisitor out, int access, Method method) {
        GeneratorAdapter code = new GeneratorAdapter(access, method, out);
        if ((access & ACC_STATIC) == 0) code.loadThis();
        else code.push((String) null);
        code.push(owner.substring(owner.lastIndexOf('/') + 1) + "." + method.getName());
        code.loadArgArray();
        code.invokeStatic(CALLS, ANSWER);
        code.unbox(method.getReturnType());
        code.returnValue();
        code.endMethod();
    }
}
