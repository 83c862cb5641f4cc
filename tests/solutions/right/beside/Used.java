package beside;

import java.util.HashSet;

public class Used extends HashSet<String> {}
