package phone;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Answers every call to Android: by a rule if there is one, and otherwise as a bean or a builder would.
 * Any other call fails the run, so that nothing the app does goes unmodelled.
 */
public final class Calls {
    interface Rule {
        Object apply(Object self, Object[] arguments) throws Exception;
    }

    interface Effect {
        void apply(Object self, Object[] arguments) throws Exception;
    }

    private static final Map<String, Rule> RULES = new ConcurrentHashMap<>();
    private static final Map<Object, Map<String, Object>> PROPERTIES = new IdentityHashMap<>();

    private Calls() {}

    /** Takes names such as "Handler.post", with spaces between. */
    static void rule(String names, Rule rule) {
        for (String name : names.split(" ")) RULES.put(name, rule);
    }

    static void effect(String names, Effect effect) {
        rule(names, (self, arguments) -> {
            effect.apply(self, arguments);
            return null;
        });
    }

    public static Object answer(Object self, String name, Object[] arguments) throws Exception {
        Rule rule = RULES.get(name);
        if (rule != null) return rule.apply(self, arguments);
        String method = name.substring(name.indexOf('.') + 1);
        Map<String, Object> own = properties(self);
        if (method.equals("<init>")) return null;
        if (method.startsWith("set")) {
            own.put(method.substring(3), arguments[0]);
            return self;
        }
        if (method.startsWith("get") && own.containsKey(method.substring(3))) return own.get(method.substring(3));
        if (method.matches("build|create")) return copy(self, blank(self.getClass().getEnclosingClass()));
        throw Phone.fail("the stand-in has no " + name);
    }

    static Map<String, Object> properties(Object of) {
        synchronized (PROPERTIES) {
            return PROPERTIES.computeIfAbsent(of, any -> Collections.synchronizedMap(new HashMap<>()));
        }
    }

    /** An object whose getters give these values: a name, its value, another name and so on. */
    static <T> T with(Class<T> type, Object... properties) {
        return give(blank(type), properties);
    }

    static <T> T give(T object, Object... properties) {
        for (int i = 0; i < properties.length; i += 2) {
            properties(object).put((String) properties[i], properties[i + 1]);
        }
        return object;
    }

    private static Object copy(Object from, Object to) {
        properties(to).putAll(properties(from));
        return to;
    }

    /** Most of Android's classes have no constructor to call. */
    private static <T> T blank(Class<T> type) {
        if (type.isInterface()) {
            return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type},
                    (self, method, arguments) ->
                            answer(self, type.getSimpleName() + "." + method.getName(), arguments)));
        }
        try {
            Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            unsafe.setAccessible(true);
            Method allocate = unsafe.getType().getMethod("allocateInstance", Class.class);
            return type.cast(allocate.invoke(unsafe.get(null), type));
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }
}
