edits-removed-heading = **Removed or replaced**
why-against-advice = That is not the option I recommended. Why this one? I record your reason with the decision, which stands either way.
written-as-typed = These answers are written as they were typed, so check their wording: { $labels }.
task-may-be-stale = { $path }, line { $line }, may assume an option that the answer to “{ $label }” rejected: “{ $task }”

## A Kiro criterion. An answer that was written earlier is found again by these words, so they must not change.

criterion-when = WHEN { $when } THEN the system SHALL behave as follows:{" "}
criterion-about = For “{ $label }”, the system SHALL behave as follows:{" "}
