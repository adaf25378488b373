## The commit message, which is English in every repository
commit-subject = refine the spec for { $title }
commit-subject-of-several = refine { $count } specs
commit-subject-of-scaffold = add the change { $id }
commit-withdrawn = { $label }: withdrawn
commit-assumed = { $label } (assumption)
commit-excluded = { $label } (out of scope)
commit-open = { $label } (still open)
