## The commit message, which is English in every repository
commit-subject = Refine the spec: { $title }
commit-subject-of-several = Refine { $count } specs
commit-subject-of-scaffold = Add the change { $id }
commit-withdrawn = { $label }: withdrawn
commit-assumed = { $label } (assumption)
commit-excluded = { $label } (out of scope)
commit-open = { $label } (still open)
