package warrenkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Takes the place of Swing's, and holds its dialogues in the console. */
public final class JOptionPane {
    public static final int DEFAULT_OPTION = -1;
    public static final int YES_NO_OPTION = 0;
    public static final int YES_NO_CANCEL_OPTION = 1;
    public static final int OK_CANCEL_OPTION = 2;
    public static final int CLOSED_OPTION = -1;
    public static final int YES_OPTION = 0;
    public static final int OK_OPTION = 0;
    public static final int NO_OPTION = 1;
    public static final int CANCEL_OPTION = 2;
    public static final int PLAIN_MESSAGE = -1;
    public static final int ERROR_MESSAGE = 0;
    public static final int INFORMATION_MESSAGE = 1;
    public static final int WARNING_MESSAGE = 2;
    public static final int QUESTION_MESSAGE = 3;

    private JOptionPane() { }

    public static void showMessageDialog(Object parent, Object message, Object... looks) {
        Terminal.showDialogue(message instanceof Object[]
                ? String.join("\n", namesOf((Object[]) message)) : String.valueOf(message));
    }

    public static String showInputDialog(Object message) {
        showMessageDialog(null, message);
        return Terminal.readLine(Collections.<String>emptyList());
    }

    /** Either a parent and a message, or a message and its first answer. */
    public static String showInputDialog(Object first, Object second) {
        return showInputDialog(first instanceof CharSequence ? first : second);
    }

    public static String showInputDialog(Object parent, Object message, Object initial) {
        return showInputDialog(message);
    }

    public static String showInputDialog(Object parent, Object message, String title, int type) {
        return showInputDialog(message);
    }

    public static Object showInputDialog(Object parent, Object message, String title, int type,
            Object icon, Object[] options, Object initial) {
        return options == null ? showInputDialog(message) : options[pick(message, options)];
    }

    public static int showConfirmDialog(Object parent, Object message) {
        return showConfirmDialog(parent, message, "", YES_NO_CANCEL_OPTION);
    }

    public static int showConfirmDialog(Object parent, Object message, String title, int buttons,
            Object... looks) {
        switch (buttons) {
            case YES_NO_OPTION:
                return pick(message, "Yes", "No");
            case YES_NO_CANCEL_OPTION:
                return pick(message, "Yes", "No", "Cancel");
            case OK_CANCEL_OPTION:
                return pick(message, "OK", "Cancel") * CANCEL_OPTION;
            default:
                return pick(message, "OK");
        }
    }

    public static int showOptionDialog(Object parent, Object message, String title, int buttons,
            int type, Object icon, Object[] options, Object initial) {
        return options == null ? showConfirmDialog(parent, message, title, buttons)
                : pick(message, options);
    }

    private static List<String> namesOf(Object[] things) {
        List<String> names = new ArrayList<>();
        for (Object thing : things) {
            names.add(String.valueOf(thing));
        }
        return names;
    }

    /** An option is picked by its text, a word of it, or its number from 1. */
    private static int pick(Object message, Object... options) {
        List<String> names = namesOf(options);
        while (true) {
            showMessageDialog(null, message);
            String typed = Terminal.readLine(names).trim();
            if (names.contains(typed)) {
                return names.indexOf(typed);
            }
            for (int i = 0; i < names.size(); i++) {
                String[] words = names.get(i).toLowerCase(Locale.ROOT).split("\\W+");
                if (typed.equals(String.valueOf(i + 1)) || typed.length() > 1
                        && Arrays.asList(words).contains(typed.toLowerCase(Locale.ROOT))) {
                    return i;
                }
            }
        }
    }
}
