### What is written into a spec's files.

## Section titles. A section is found again by its title in any language.

writing-section-overview = Overview
writing-section-goals = Success Measures
writing-section-scope = Scope
writing-section-excluded = Out of Scope
writing-section-requirements = Requirements
writing-section-must = Must Have (P0)
writing-section-should = Should Have (P1)
writing-section-unranked = Priority not stated
writing-section-wont-have = Won't Have (Explicitly Excluded)
writing-section-decisions = Technical Decisions
writing-section-edge-cases = Edge Cases & Error Handling
writing-section-failures = Failure Handling
writing-section-data = Data Model
writing-section-interfaces = Interfaces
writing-section-security = Security Considerations
writing-section-operations = Operations
writing-section-rollout = Rollout and Rollback
writing-section-risks = Risks
writing-section-testing = Testing Strategy
writing-section-notes = Implementation Notes
writing-section-assumptions = Assumptions
writing-section-open = Open Questions
# The title of the decisions when they are added to a file that lacks them.
writing-section-decisions-added = Decisions

## The refined copy

writing-refined-title = { $title } - Refined Specification
writing-nothing-yet = None recorded.
writing-table-header = | Scenario | Handling |

## Entries. An answer that was written earlier is found again by these words, so they must not change.

# What leads an answer that has both a label and a situation. Select on the one that is not shown.
writing-lead =
    { $label ->
       *[any] When { $when }
    }
writing-item-head = **{ $lead }:**{" "}
# Follows the start of an id in bold, such as **FR-012.
writing-numbered-head = **: { $lead }:{" "}
writing-open-question = Open Question:{" "}
writing-said-so-far = {" "}Said so far: “{ $text }”
writing-assumption = Assumption:{" "}
writing-not-covered = Not covered:{" "}
writing-reason-head = Reason:{" "}
writing-reason = { writing-reason-head }{ $reason }.
writing-rejected-head = Rejected:{" "}
writing-rejected = { writing-rejected-head }{ $text }. { $cost }

## Delta specs

writing-capability = The system SHALL provide `{ $name }` as its scenarios describe.
writing-when-it-is-used = `{ $name }` is used
writing-when-it-applies = “{ $name }” applies

## Tasks

writing-task-group = Refinements
writing-task = { $label }: { $text }
writing-scenario-task-start = Implement the scenario “{ $scenario }”
writing-scenario-task = { $start } of “{ $requirement }”; verify it with a test that follows its WHEN and THEN
